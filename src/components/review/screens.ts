// One download for the three.
export { ReviewScreen } from './ReviewScreen.tsx';
export { SittingScreen } from './SittingScreen.tsx';
export { TestScreen } from './TestScreen.tsx';

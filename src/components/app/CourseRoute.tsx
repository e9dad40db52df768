import { useEffect, useState, type ReactElement } from 'react';
import { courseIfLoaded, loadCourse } from '../../data/courses.ts';
import type { Course } from '../../engine/catalog/types.ts';
import { navigate } from '../../platform/address.ts';
import { markFinished } from '../../platform/progress/actions.ts';
import { CoursePlayer } from '../course/CoursePlayer.tsx';
import { MissingScreen } from './lazyScreen.tsx';
import { LoadingPage } from './messagePages.tsx';
import { useScreen } from './useScreen.ts';

export function CourseRoute({ id }: { id: string }): ReactElement {
  const [download, setDownload] = useState<Course | 'pending' | 'failed'>(
    courseIfLoaded(id) ?? 'pending',
  );

  useEffect(() => {
    loadCourse(id).then(setDownload, (error: unknown) => {
      console.error(error);
      setDownload('failed');
    });
  }, [id]);

  if (download === 'pending') return <LoadingPage />;
  if (download === 'failed') return <MissingScreen />;
  return <OpenCourse course={download} />;
}

function OpenCourse({ course }: { course: Course }): ReactElement {
  useScreen(course.title);

  return (
    <CoursePlayer
      course={course}
      onFinished={() => markFinished(course.id)}
      onExit={() => navigate({ kind: 'path' })}
    />
  );
}

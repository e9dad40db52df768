declare module 'virtual:outline' {
  /** The visible path alone, so that it waits for no content. Import it lazily. */
  export const outline: import('../engine/catalog/outline.ts').Outline;
}

declare module 'virtual:opening' {
  /** The first nodes of the path, for the first screen. */
  export const opening: import('../engine/catalog/outline.ts').Outline;
  export const isWhole: boolean;
}

declare module 'virtual:content-chunks' {
  /** Each downloads one chunk of the content, in practice a chapter. */
  export const loaders: (() => Promise<unknown>)[];
}

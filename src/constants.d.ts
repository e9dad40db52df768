/** The package's version and the short commit, as in `0.1.0+1a2b3c4`. */
declare const __VERSION__: string;

/** The GitHub repository, as `owner/name`. Empty when the build was not told. */
declare const __REPOSITORY__: string;

/** For beforeApp.ts alone: the scripts that a returning learner's path waits for. */
declare const __OWN_PATH_FILES__: string[];

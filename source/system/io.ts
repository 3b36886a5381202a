/** The standard streams, and word of a crash. It is the process itself, except in a test. */
export type Io = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr' | 'on'>;

/** In bytes. The engine refuses a longer file, so there is no need to read further. */
export const LARGEST_FILE = 64 * 2 ** 20;

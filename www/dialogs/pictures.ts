export default (_: unknown): void => {};

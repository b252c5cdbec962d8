/** An error as plain data. Cloning an `Error` would lose what is needed to translate it. */
export type PlainError = Pick<Error, "name" | "message">;

export const toPlainError = (error: unknown): PlainError =>
  error instanceof Error
    ? { ...error, name: error.name, message: error.message }
    : { name: "Error", message: `${error}` };

export const fromPlainError = (plain: PlainError): Error => Object.assign(new Error(plain.message), plain);

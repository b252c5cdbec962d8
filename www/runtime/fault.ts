/** An error as plain data. Cloning an `Error` would lose what is needed to translate it. */
export type Fault = Pick<Error, "name" | "message">;

export const faultOf = (error: unknown): Fault =>
  error instanceof Error
    ? { ...error, name: error.name, message: error.message }
    : { name: "Error", message: `${error}` };

export const errorOf = (fault: Fault): Error => Object.assign(new Error(fault.message), fault);

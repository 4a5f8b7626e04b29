// The limits that the page or the in-world table must know as well as the server.

export const MAX_COMMAND_BYTES = 4096;
export const MAX_IMPORT_BYTES = 2 ** 20;

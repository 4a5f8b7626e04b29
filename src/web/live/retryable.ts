import { ApiError } from "../api.ts";

/** For `catch`: makes `useFetch` try again after any failure, for data that the table's view says exists. */
export function retryable({ message }: Error): never {
  throw new ApiError({ code: "unavailable", reason: "unreachable", params: {}, message });
}

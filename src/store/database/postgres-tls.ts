/** The modes that `pg` now treats as verify-full, with a warning that a later version will check less. */
const VERIFIED_MODES = /([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;

const UNKNOWN_AUTHORITY = new Set([
  "DEPTH_ZERO_SELF_SIGNED_CERT",
  "SELF_SIGNED_CERT_IN_CHAIN",
  "UNABLE_TO_GET_ISSUER_CERT_LOCALLY",
  "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
]);

/** A URL that verifies the certificate today always will. `uselibpqcompat` asks for psql's weaker meanings. */
export function withStrictTls(url: string): string {
  return url.includes("uselibpqcompat=true") ? url : url.replace(VERIFIED_MODES, "$1verify-full");
}

/** Adds what mends it, if the error is about TLS. */
export function withTlsAdvice(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const advice = adviceFor(error);
  return advice ? new Error(`${error.message.trim()}. ${advice}`, { cause: error }) : error;
}

function adviceFor({ code = "", message }: NodeJS.ErrnoException): string | undefined {
  if (UNKNOWN_AUTHORITY.has(code)) return "Add sslrootcert=FILE to the URL, with the certificate of whoever signed it.";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "Use a host name that the certificate lists.";
  if (message.endsWith("no encryption")) return "If it takes only TLS, add sslmode=verify-full to the URL.";
}

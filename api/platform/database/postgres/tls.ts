/**
 * pg checks the certificate and the host's name in these modes too, and warns that its next major version will not.
 * Naming the mode that it really uses keeps the check, and the warning out of the log.
 */
export const withExplicitSslMode = (url: string): string =>
  /[?&]uselibpqcompat=true(&|$)/.test(url)
    ? url
    : url.replaceAll(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g, 'verify-full');

/** What to do about a connection that failed for TLS, since the same URL may work in psql. */
export function tlsAdvice({ code = '', message }: NodeJS.ErrnoException): string {
  if (message.includes('does not support SSL'))
    return ' To connect without TLS, put sslmode=disable in the URL.';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return ' Use a name that is in the certificate, or put uselibpqcompat=true&sslmode=verify-ca in the URL to check only its issuer.';
  if (/CERT|UNABLE_TO_VERIFY/.test(code))
    return " Name the issuer's certificate with sslrootcert=<file> in the URL, or put uselibpqcompat=true&sslmode=require there to encrypt without checking.";
  return message.includes('no encryption') ? ' To connect with TLS, put sslmode=verify-full in the URL.' : '';
}

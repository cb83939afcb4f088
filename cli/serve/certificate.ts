import { X509Certificate } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { CommandError, messageOf } from '@/cli/terminal';
import { DAY_MS } from '@/lib/rules/time';

export interface Certificate {
  cert: string;
  key: string;
}

/** The certificate that the settings name, if they name one. */
export async function configuredCertificate(): Promise<Certificate | undefined> {
  const { TLS_CERT_FILE: certFile, TLS_KEY_FILE: keyFile } = process.env;
  if (!certFile && !keyFile) return undefined;
  if (!certFile || !keyFile) throw new CommandError('Set both TLS_CERT_FILE and TLS_KEY_FILE, or neither.');
  try {
    const certificate = { cert: await readFile(certFile, 'utf8'), key: await readFile(keyFile, 'utf8') };
    createSecureContext(certificate);
    return certificate;
  } catch (error) {
    throw new CommandError(
      `TLS_CERT_FILE and TLS_KEY_FILE are not a PEM certificate and its key: ${messageOf(error)}`,
    );
  }
}

function stillServes(pem: string, addresses: string[], now: Date): boolean {
  if (!pem.includes('END CERTIFICATE')) return false;
  const certificate = new X509Certificate(pem);
  const lastsAWeek = Date.parse(certificate.validTo) > now.getTime() + 7 * DAY_MS;
  return lastsAWeek && addresses.every((address) => certificate.checkIP(address));
}

/** A self-signed certificate for this machine. It is kept, so that a phone is warned about it only once. */
export async function lanCertificate(dataDir: string, addresses: string[], now: Date): Promise<Certificate> {
  const file = join(dataDir, 'lan-certificate.pem');
  const kept = await readFile(file, 'utf8').catch(() => '');
  if (stillServes(kept, addresses, now)) return { cert: kept, key: kept };

  const { generate } = await import('selfsigned');
  const ips = ['127.0.0.1', ...addresses].map((ip) => ({ type: 7 as const, ip }));
  const made = await generate([{ name: 'commonName', value: 'Campus Hunt on this network' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(now.getTime() - DAY_MS),
    notAfterDate: new Date(now.getTime() + 365 * DAY_MS),
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }, ...ips] },
    ],
  });
  const pem = `${made.private}\n${made.cert}\n`;
  await writeFile(file, pem, { mode: 0o600 });
  return { cert: pem, key: pem };
}

import { z } from 'zod';
import { processWide } from './process-wide';

const commaList = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const wholeNumber = z.coerce
  .number({ error: 'must be a number' })
  .int('must be a whole number')
  .positive('must be above 0');

const environment = z
  .object({
    MONGODB_URI: z
      .string({ error: 'is missing' })
      .regex(/^mongodb(\+srv)?:\/\//, 'must start with mongodb://'),
    APP_URL: webAddress.refine((url) => URL.parse(url)?.pathname === '/', 'must have no path'),
    APP_ALSO_AT: commaList.pipe(z.array(webAddress)).default([]),
    APP_SECRET: z.string({ error: 'is missing' }).min(16, 'must be at least 16 characters'),
    DATA_DIR: z.string({ error: 'is missing' }),
    CAMPUS_HUNT_DEMO: z.string().optional(),
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' }).optional(),
    MAIL_FROM: z.string().optional(),
    MAIL_PER_MINUTE: wholeNumber.default(120),
    OIDC_ISSUER: webAddress.optional(),
    OIDC_CLIENT_ID: z.string().optional(),
    OIDC_CLIENT_SECRET: z.string().optional(),
    OIDC_NAME: z.string().default('campus account'),
    PUSH_HOSTS: commaList.default([
      'fcm.googleapis.com',
      '*.push.services.mozilla.com',
      '*.push.apple.com',
      '*.notify.windows.com',
    ]),
    POSITION_RETENTION_DAYS: wholeNumber.default(30),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
      .optional(),
  })
  .refine(
    (env) => new Set([env.OIDC_ISSUER, env.OIDC_CLIENT_ID, env.OIDC_CLIENT_SECRET].map(Boolean)).size === 1,
    {
      path: ['OIDC_ISSUER'],
      error: 'goes together with OIDC_CLIENT_ID and OIDC_CLIENT_SECRET',
    },
  );

export interface Config {
  mongodbUri: string;
  /** With no trailing slash. */
  appUrl: string;
  /** The addresses at which browsers reach the app. A write from any other origin is refused. */
  ownOrigins: string[];
  appSecret: string;
  dataDir: string;
  isDemo: boolean;
  smtpUrl?: string;
  mailFrom: string;
  mailPerMinute: number;
  oidc?: { issuer: string; clientId: string; clientSecret: string; name: string };
  pushHosts: string[];
  positionRetentionDays: number;
}

/** Throws one message that names every bad setting. An empty setting counts as unset. */
export function parseConfig(variables: Record<string, string | undefined>): Config {
  const parsed = environment.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    throw new Error(
      parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'),
    );
  }
  const env = parsed.data;
  const appUrl = new URL(env.APP_URL);
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = env;
  return {
    mongodbUri: env.MONGODB_URI,
    appUrl: appUrl.origin,
    ownOrigins: [env.APP_URL, ...env.APP_ALSO_AT].map((address) => new URL(address).origin),
    appSecret: env.APP_SECRET,
    dataDir: env.DATA_DIR,
    isDemo: env.CAMPUS_HUNT_DEMO === '1',
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM ?? `Campus Hunt <no-reply@${appUrl.hostname}>`,
    mailPerMinute: env.MAIL_PER_MINUTE,
    oidc:
      issuer && clientId && clientSecret
        ? { issuer, clientId, clientSecret, name: env.OIDC_NAME }
        : undefined,
    pushHosts: env.PUSH_HOSTS,
    positionRetentionDays: env.POSITION_RETENTION_DAYS,
  };
}

/** Read at first use, since the command settles the environment first and a build has none. */
export function config(): Config {
  return processWide('config', () => parseConfig(process.env));
}

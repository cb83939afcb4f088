/** @type {import('next').NextConfig} */
module.exports = {
  poweredByHeader: false,
  // `npm test` runs the type checker, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // Asked for beside whatever has no head to name an icon, such as a picture opened in a tab.
  rewrites: async () => [{ source: '/favicon.ico', destination: '/icons/64.png' }],
  experimental: { turbopackSourceMaps: false },
  serverExternalPackages: [
    'agenda',
    '@agendajs/mongo-backend',
    'rate-limiter-flexible',
    'nodemailer',
    'web-push',
    'umzug',
  ],
};

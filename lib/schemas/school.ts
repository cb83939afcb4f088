import { z } from 'zod';
import { id, point } from './fields';

export const settingsView = z.object({
  name: z.string(),
  logoId: id.optional(),
  colour: z.string(),
  accentColour: z.string(),
  timeZone: z.string(),
  units: z.enum(['feet', 'metres']),
  mapCentre: point.optional(),
  tileUrl: z.string(),
  tileCredit: z.string(),
  campusMapId: id.optional(),
  campusMapCredit: z.string().optional(),
  /** When not empty, only addresses at these domains can sign up. */
  mailDomains: z.array(z.string()),
});
export type Settings = z.infer<typeof settingsView>;

/** What every page knows of the school, signed in or not. */
export const schoolView = settingsView.extend({ isDemo: z.boolean() });
export type SchoolView = z.infer<typeof schoolView>;

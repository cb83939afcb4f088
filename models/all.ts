import { AttemptCount } from './attempt-count';
import { AuditEntry } from './audit-entry';
import { CompetitionTeam } from './competition-team';
import { Competition } from './competition';
import { LiveEvent } from './live-event';
import { Participant } from './participant';
import { RouteCount } from './route-count';
import { SchoolSettings } from './settings';
import { TeamPlayer } from './team-player';
import { Team } from './team';
import { User } from './user';

/** Every model, so that its collection and indexes exist before the app serves. */
export const ALL_MODELS = [
  AttemptCount,
  AuditEntry,
  Competition,
  CompetitionTeam,
  LiveEvent,
  Participant,
  RouteCount,
  SchoolSettings,
  Team,
  TeamPlayer,
  User,
];

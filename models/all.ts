import { AttemptCount } from './attempt-count';
import { AuditEntry } from './audit-entry';
import { CompetitionTeam } from './competition-team';
import { Competition } from './competition';
import { Counter } from './counter';
import { LiveEvent } from './live-event';
import { Location } from './location';
import { Participant } from './participant';
import { QuestLocation } from './quest-location';
import { Quest } from './quest';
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
  Counter,
  LiveEvent,
  Location,
  Participant,
  Quest,
  QuestLocation,
  RouteCount,
  SchoolSettings,
  Team,
  TeamPlayer,
  User,
];

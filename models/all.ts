import { AddressProof } from './address-proof';
import { Announcement } from './announcement';
import { AttemptCount } from './attempt-count';
import { Attendance } from './attendance';
import { AuditEntry } from './audit-entry';
import { CheckIn } from './check-in';
import { Competition } from './competition';
import { CompetitionTeam } from './competition-team';
import { Counter } from './counter';
import { LiveEvent } from './live-event';
import { Location } from './location';
import { Mail } from './mail';
import { MailPace } from './mail-pace';
import { MailPreference } from './mail-preference';
import { Notice } from './notice';
import { Participant } from './participant';
import { PushSubscription } from './push-subscription';
import { Quest } from './quest';
import { QuestLocation } from './quest-location';
import { SchoolSettings } from './settings';
import { Team } from './team';
import { TeamPlayer } from './team-player';
import { User } from './user';

/** Every model, so that its collection and indexes exist before the app serves. */
export const ALL_MODELS = [
  AddressProof,
  Announcement,
  AttemptCount,
  Attendance,
  AuditEntry,
  CheckIn,
  Competition,
  CompetitionTeam,
  Counter,
  LiveEvent,
  Location,
  Mail,
  MailPace,
  MailPreference,
  Notice,
  Participant,
  PushSubscription,
  Quest,
  QuestLocation,
  SchoolSettings,
  Team,
  TeamPlayer,
  User,
];

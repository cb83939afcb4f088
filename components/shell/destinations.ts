import {
  Flag,
  Gamepad2,
  House,
  KeyRound,
  type LucideIcon,
  MapPin,
  Route,
  ShieldCheck,
  Trophy,
  UserRound,
  UsersRound,
} from 'lucide-react';

/** What the shell knows of whoever is signed in. */
export interface Visitor {
  nickname: string;
  pictureId?: string;
  isAdmin: boolean;
  walkUpCompetitionId?: string;
  unread: number;
}

export interface Destination {
  href: string;
  label: string;
  icon: LucideIcon;
}

const HOME = { href: '/', label: 'Home', icon: House };
const PROFILE = { href: '/profile', label: 'Profile', icon: UserRound };
const ARCADE = { href: '/arcade', label: 'Arcade', icon: Gamepad2 };

/** `main` fills the phone's bottom bar, and `more` its menu. */
export function destinationsOf({
  isAdmin,
  walkUpCompetitionId,
}: Visitor): Record<'main' | 'more', Destination[]> {
  if (walkUpCompetitionId) {
    const hunt = { href: `/competitions/${walkUpCompetitionId}`, label: 'My hunt', icon: Flag };
    return { main: [HOME, hunt, PROFILE], more: [] };
  }
  return {
    main: [
      HOME,
      { href: '/teams', label: 'Teams', icon: UsersRound },
      { href: '/quests', label: 'Quests', icon: Route },
      { href: '/competitions', label: 'Competitions', icon: Trophy },
      PROFILE,
    ],
    more: [
      { href: '/join', label: 'Enter a code', icon: KeyRound },
      { href: '/locations', label: 'Locations', icon: MapPin },
      ARCADE,
      ...(isAdmin ? [{ href: '/admin', label: 'Admin', icon: ShieldCheck }] : []),
    ],
  };
}

import {
  Crown,
  Footprints,
  HandHelping,
  LifeBuoy,
  type LucideIcon,
  Megaphone,
  PencilRuler,
  ShieldCheck,
} from 'lucide-react';

export interface Topic {
  /** Other pages link to `/help#id`. */
  id: string;
  title: string;
  icon: LucideIcon;
  questions: { question: string; answer: string; link?: { href: string; label: string } }[];
}

export const PLAYERS: Topic = {
  id: 'players',
  title: 'Players',
  icon: Footprints,
  questions: [
    {
      question: 'How do I get on a team?',
      answer:
        'Open a friend’s join link or type their code, accept an invitation, or ask to join a team from the list. An invitation or a request lasts 72 hours. You can be on many teams, but you play for only one in each competition.',
      link: { href: '/join', label: 'Enter a code' },
    },
    {
      question: 'What happens during a hunt?',
      answer:
        'The lobby opens by itself at the start. Open a clue, work out the place, walk there and check in. Your team shares one run, so a check-in by any teammate counts for all. A clue’s clock starts only when you open it, so a break between clues is free.',
    },
    {
      question: 'What are missions?',
      answer:
        'Things to do, such as a photo, a question or a short video, in any order. Tap a card, do what it asks and send it. Some score at once and some wait for a host, who may send one back for another try. With no signal, what you send waits on your phone and goes by itself.',
    },
    {
      question: 'What if we are stuck?',
      answer:
        'A wrong check-in costs nothing, so try your guess. Take a hint if the stop has one, or skip the stop. A stop that is skipped or runs out of time scores nothing, and you go on to the next clue.',
    },
    {
      question: 'Can I play without the map?',
      answer:
        'Yes. The distance and direction to a stop are also given in words, and the whole game works by keyboard and screen reader. A quest’s card says whether it is step-free, and a hunt master can give your team more time, or the time to go round steps, without other teams knowing.',
    },
    {
      question: 'Who can see where I am?',
      answer:
        'Your phone sends its position only with a check-in or an appeal. Other players see your nickname, never your email address.',
    },
    {
      question: 'Who sees my address and my answers?',
      answer:
        'The school’s admins, and the hunt master of a competition that an admin runs or has marked as official. If you were on an imported roster, its other hosts see your address too. Under “Your answers” in the lobby you can correct them, or change your mind about photos.',
    },
    {
      question: 'I joined from a poster. Do I have an account?',
      answer:
        'Not yet. You are a walk-up, and play the competitions whose posters you scan. Confirm your address from your profile, and your results go into your account, new or existing.',
    },
    {
      question: 'I joined from a poster, and now I am signed out.',
      answer:
        'The camera, a chat app and the Home Screen can each open a different browser. Do not join again: choose “Get back in”, and type the code on your ticket, or have one mailed. Your captain or a host can also show you a pass to scan.',
    },
    {
      question: 'Why was I left off my team’s roster?',
      answer:
        'Whoever could know the answers sits that competition out: its hosts, the designers of its quests, anyone who added one of its locations or hosted one of its quests before, and admins. You stay on the team and can play its other competitions.',
    },
  ],
};

export const OTHER_TOPICS: Topic[] = [
  {
    id: 'trouble',
    title: 'Phone trouble',
    icon: LifeBuoy,
    questions: [
      {
        question: 'My phone cannot find me',
        answer:
          'Use Safari or Chrome, not the browser inside another app. Allow location for both the browser and this site, and turn on Precise Location. The phone check says which setting is in the way.',
        link: { href: '/phone-check', label: 'Check my phone' },
      },
      {
        question: 'We are on the spot, but it says we are not',
        answer:
          'Step away from walls, wait a few seconds and try again, or let a teammate try. If there is a poster, use its code. Otherwise appeal: you move on at once, and a host decides.',
      },
      {
        question: 'I have no signal',
        answer:
          'Check in anyway and keep the page open. The check-in waits on your phone and goes out when the signal returns. What matters is that the clue was still open when you tapped.',
      },
      {
        question: 'Who sees our photos?',
        answer:
          'Your team and the hosts. In a hunt with a feed, other players also see those that the hosts have approved, and the big screen may too. Anyone on your team can take one down from the feed, and its points stay.',
      },
    ],
  },
  {
    id: 'captains',
    title: 'Captains',
    icon: Crown,
    questions: [
      {
        question: 'How do I gather a team?',
        answer:
          'Start a team and you are its captain. Share its join link, or paste a list of email addresses. Friends who are new here will see your invitation after signing up.',
        link: { href: '/teams', label: 'Go to teams' },
      },
      {
        question: 'How do we enter a competition?',
        answer:
          'Accept the hunt master’s invitation at least 24 hours before the start, or by the start if it was sent at short notice. An open competition needs no invitation: join it from its page. You can leave until your team opens its first clue.',
        link: { href: '/competitions', label: 'Browse competitions' },
      },
      {
        question: 'Can I stop teammates from skipping clues?',
        answer:
          'Yes. A captain can reserve opening clues, skipping and taking hints. Everyone can still check in.',
      },
    ],
  },
  {
    id: 'designers',
    title: 'Designers',
    icon: PencilRuler,
    questions: [
      {
        question: 'How do I make a quest?',
        answer:
          'Choose locations, put them in order, and give each a clue and a time limit. Anyone can read the stock clues, so write your own for a serious contest. Then take a test walk, on foot or by tapping the map.',
        link: { href: '/quests/new', label: 'Design a quest' },
      },
      {
        question: 'How much does the map give away?',
        answer:
          'You choose for each quest. Pin shows the exact spot. Area shows a circle with the spot somewhere inside. Riddle shows only the clue, and check-ins answer warmer or colder.',
      },
      {
        question: 'The place I want is not listed',
        answer:
          'Propose it, by its coordinates or from where you stand. You can use it once an admin approves it.',
        link: { href: '/locations', label: 'Go to locations' },
      },
      {
        question: 'Who can see my answers?',
        answer:
          'Admins, and anyone who hosts a competition with your quest. Any user can host a shared quest. A private one is only for you and the people you name.',
      },
    ],
  },
  {
    id: 'hunt-masters',
    title: 'Hunt masters',
    icon: Megaphone,
    questions: [
      {
        question: 'How do I run a competition?',
        answer:
          'Give it a name, a start, an end and one or more quests. Then invite teams, a week ahead if you can, or make it open to all. You will see the answers, so you cannot play it.',
        link: { href: '/competitions/new', label: 'Schedule a competition' },
      },
      {
        question: 'What about a crowd that turns up on the day?',
        answer:
          'Allow walk-ups, and show the walk-up poster from the lobby. People give a nickname and an address and play at once, with no mail to wait for. A quick hunt sets all that up from a quest and a length.',
        link: { href: '/competitions/quick', label: 'Quick hunt' },
      },
      {
        question: 'Can people play alone, in waves, or whenever they like?',
        answer:
          'Yes, under “More options” when you schedule it. Waves thin the crowd at each stop. Starting when they like, with an end months away, makes a campus tour. You can also rank by first to finish, or not at all.',
      },
      {
        question: 'What if GPS is poor at a stop?',
        answer:
          'Print the posters from the lobby, hang one at each stop, and press “Posters are up”. From then on, a poster’s code proves its stop.',
      },
      {
        question: 'What can I do while it runs?',
        answer:
          'The control room shows every team and what needs you first. From there you can decide appeals, send announcements, pause every clock, close a stop, waive one for a team, and adjust a score with a reason.',
      },
      {
        question: 'A storm is coming',
        answer:
          'Press Pause in the control room, and say where to shelter. Every clock stops, and every player is told. Resume when it has passed, or press End now, which keeps the points earned.',
      },
      {
        question: 'How do I show the standings on a projector?',
        answer:
          'In the control room, Screen makes a link to the big screen, which needs no sign-in. You can freeze the standings for the last minutes there, and reveal them after the end.',
      },
      {
        question: 'When are the results final?',
        answer:
          'Ten minutes after the end, which gives check-ins made with no signal time to arrive. Any correction after that is logged and shown.',
      },
    ],
  },
  {
    id: 'volunteers',
    title: 'Volunteers',
    icon: HandHelping,
    questions: [
      {
        question: 'How do I judge?',
        answer:
          'In the grid, tap any work that should go back, then press Approve for the rest. Whoever sent it reads your reason and can try again. Tap a name to look closer, write a note or give a bonus. Undo takes back your last tap, and older verdicts can be changed under Judged.',
      },
      {
        question: 'How do I run a station?',
        answer:
          'Open the link that the hosts gave you, while you have a signal. When a team comes, scan the pass on their phone or find them by name. Then pass them, give part of the points, or send them back. To put a slip right, find the team again and change the verdict.',
      },
      {
        question: 'My station has no signal',
        answer:
          'Carry on. Your verdicts wait on your phone, and count from when you gave them. Let each team scan the receipt that shows, so that it can go on as soon as it has a signal. Open the page in signal yourself within a day of the end.',
      },
      {
        question: 'My link does not work',
        answer:
          'The hosts may have revoked it, and it lapses after the competition: a day later for a station, a week later for a judge. It also refuses a browser in which a player of that competition is signed in.',
      },
    ],
  },
  {
    id: 'admins',
    title: 'Admins',
    icon: ShieldCheck,
    questions: [
      {
        question: 'Where do I begin?',
        answer:
          'Open Admin, then the set-up guide. It leads from the school’s name and map, through checks of mail and phones, to a first competition.',
      },
      {
        question: 'Our places are in a spreadsheet',
        answer:
          'Under Locations, choose Import. It needs a name and coordinates for each place. You see every row before it is saved, and importing a file twice adds nothing.',
      },
      {
        question: 'Our students are already in groups',
        answer:
          'Open the competition’s “Teams and readiness”, and import a roster with each student’s address and group. Each group becomes a team. Only an admin can import one.',
      },
    ],
  },
];

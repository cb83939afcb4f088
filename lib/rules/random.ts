/** Gives a number from 0 up to 1. Pure code takes one as an argument, so that tests can seed it. */
export type Random = () => number;

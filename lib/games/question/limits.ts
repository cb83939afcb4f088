export const QUESTION_LIMITS = { answerLength: 200, answers: 20, choices: 8, attempts: 10 };

import { Refusal } from '../../../platform/refusal.ts';

export const notOffered = (): Refusal =>
  new Refusal('NOT_FOUND', 'This server has no university sign-in.', { reason: 'OIDC_OFF' });

export const providerDown = (): Refusal =>
  new Refusal('UNAVAILABLE', "The university's sign-in is not answering.", { reason: 'OIDC_UNAVAILABLE' });

export const providerFailed = (): Refusal =>
  new Refusal('UNAUTHENTICATED', "The university's answer could not be accepted.", { reason: 'OIDC_FAILED' });

export const denied = (): Refusal =>
  new Refusal('UNAUTHENTICATED', 'The sign-in was cancelled or refused at the university.', {
    reason: 'OIDC_DENIED',
  });

export const expired = (): Refusal =>
  new Refusal('UNAUTHENTICATED', 'The sign-in took too long, or began in another browser.', {
    reason: 'OIDC_EXPIRED',
  });

export const stranger = (): Refusal =>
  new Refusal('UNAUTHENTICATED', 'This account is not on the roster.', { reason: 'OIDC_STRANGER' });

export const unverifiedEmail = (): Refusal =>
  new Refusal('UNAUTHENTICATED', 'The university has not verified the e-mail address.', {
    reason: 'OIDC_EMAIL_UNVERIFIED',
  });

export const ambiguous = (): Refusal =>
  new Refusal('CONFLICT', 'Several people on the roster fit this account.', { reason: 'OIDC_AMBIGUOUS' });

export const mustLink = (): Refusal =>
  new Refusal('FORBIDDEN', 'Sign in another way first, and link this account on your account page.', {
    reason: 'OIDC_LINK_FIRST',
  });

export const madeUpUsername = (): Refusal =>
  new Refusal('FORBIDDEN', "That username was made from a name here, and may be a namesake's.", {
    reason: 'OIDC_USERNAME_MADE_UP',
  });

export const personTaken = (): Refusal =>
  new Refusal('CONFLICT', 'That person is linked to another university account.', {
    reason: 'OIDC_PERSON_LINKED',
  });

export const accountTaken = (): Refusal =>
  new Refusal('CONFLICT', 'That university account is linked to someone else.', {
    reason: 'OIDC_ACCOUNT_LINKED',
  });

export const midGame = (): Refusal =>
  new Refusal('FORBIDDEN', 'Finish the running game before the first university sign-in.', {
    reason: 'OIDC_MID_GAME',
  });

import { describe, expect, test } from 'vitest';
import { outcomeOf, useUniversity } from '../../support/actors/oidc.ts';

describe('by e-mail', () => {
  const { server, university } = useUniversity({ FACEDOWN_OIDC_CLAIM: 'email' });
  const outcome = (email, verified) =>
    outcomeOf(server, university.account({ email, email_verified: verified }));

  test('only a verified address finds a student', async () => {
    const ann = await server.person('STUDENT', { email: 'ann@uni.example' });
    for (const verified of [false, 'false', undefined])
      expect(await outcome('ann@uni.example', verified)).toBe('OIDC_EMAIL_UNVERIFIED');
    expect(await outcome('Ann@Uni.example', true)).toBe(ann.id);
  });

  test('it may be the username, and one that two people share finds neither', async () => {
    const bob = await server.person('STUDENT', { username: 'bob@uni.example' });
    expect(await outcome('bob@uni.example', true)).toBe(bob.id);
    for (const name of ['One twin', 'The other'])
      await server.person('STUDENT', { name, email: 'twins@uni.example' });
    expect(await outcome('twins@uni.example', true)).toBe('OIDC_AMBIGUOUS');
  });
});

describe('by a number', () => {
  const { server, university } = useUniversity({
    FACEDOWN_OIDC_CLAIM: 'student_number',
    FACEDOWN_OIDC_MATCH: 'id-number',
  });

  test('the id number counts, and no username', async () => {
    await server.person('STUDENT', { username: '20417' });
    const ann = await server.person('STUDENT', { idNumber: '20417' });
    expect(await outcomeOf(server, university.account({ student_number: 20_417 }))).toBe(ann.id);
  });

  test('the log says so if the provider does not send the claim', async () => {
    expect(await outcomeOf(server, university.account({ name: 'Ann' }))).toBe('OIDC_FAILED');
    expect(server.logLines.at(-1)).toMatch(/student_number.*did not send the claim/);
  });
});

import { expect, it } from 'vitest';
import { check } from '../testing/fixture.ts';

const checkValue = (value: string) =>
  check({
    'groups/fruit.json': `{ "items": [\n{ "fr": "nombre", "eu": "zenbaki", "value": ${value} }\n] }`,
  });

it.each(['12.0', '1000', '0.125', '1.5'])('takes the value %s', async (value) => {
  expect((await checkValue(value)).text).toContain('aucun problème');
});

it('warns that 1.000 is not a thousand', async () => {
  const { code, text } = await checkValue('1.000');
  expect(text).toContain(
    'groups/fruit.json:2: avertissement : "value": 1.000 est lu comme 1,',
  );
  expect(code).toBe(0);
});

import { fits } from '../cues.js';
import { SERVICE, workIn } from '../slots/work.js';
import type { Context } from './intent.js';

type Verdict = 'approve' | 'decline';

const YES = 'approved?|approval|accept|yes|is go|go ahead|proceed|do(?! not)|fix|replace';
const NO = `declined?|reject|not(?: do| fix| approve)?|no|except|skip\\w*|without|hold\\w* off|wait\\w* on|pass|leave`;
const TAKES_BACK = /^.*\b(?:take back|withdraw|cancel|revoke) my approval/;
const MARKS = new RegExp(
  `\\b(?:((?:front |rear )?PART|${SERVICE})(?: (?:is|are|was|were) (approved|declined))?|(${NO})|${YES})\\b`,
  'g',
);

/** Walks the sentence, and files each job under the verdict that governs it. Any others follow its gist. */
export function verdictsIn({ shape: said, slots }: Context): Partial<Record<Verdict, string[]>> {
  const shape = said
    .replace(TAKES_BACK, 'decline')
    .replace(
      /\bwill \w+ it (?:him|her|my)self|\bmy \w+ (?:is going to|will|can) (?:do|fix) it|(?<=going to )hold off on (?:it|repair|work)/,
      'decline',
    )
    .replace('give you approval', 'approve')
    .replace(/\b(declined|not) (?:us )?to (?:do|fix|replace|proceed|go ahead)\b/, '$1')
    .replace(/\b(?:no|declined) (?:problem|worries)\b/, '')
    .replace(
      /\bmy (?:ok|okay)\b|\b(?:get|want) (?:it|work|repair) (?:done|fixed|replaced)|\b(?:replace|repair) it\b|\bwant(?= PART (?:done|fixed|replaced))|\bgood to go\b|\bstart work|(?:put|install) new/,
      'approve',
    );
  const verdicts: Partial<Record<Verdict, string[]>> = {};
  const parts = [...(slots.parts ?? [])];
  let verdict: Verdict | undefined;
  let waiting: string[] = [];

  for (const [, work, ownVerdict, refusal] of shape.matchAll(MARKS)) {
    const part = work?.endsWith('PART') ? parts.splice(0, 1) : [];
    if (work) waiting.push(workIn(work.replace('PART', part[0]?.phrase ?? ''), part) ?? work);
    if (!work || ownVerdict)
      verdict = (refusal ?? ownVerdict === 'declined') ? 'decline' : 'approve';
    if (!verdict || waiting.length === 0) continue;

    verdicts[verdict] = [...(verdicts[verdict] ?? []), ...waiting];
    waiting = [];
  }

  const agrees =
    /\b(?:approved?|approval|accept|yes|is go|(?<!not )(?:go ahead|proceed|ok|okay|(?:do|fix) (?:it|everything|all|work|repair)))\b/;
  const gist = agrees.test(shape) ? 'approve' : 'decline';
  const onlyApproves = gist === 'decline' && verdicts.approve;
  return onlyApproves ? verdicts : { [gist]: ['all'], ...verdicts };
}

/** A yes and a no with no job to tell them apart, as in "he approved it and then declined it". */
export function doubtAboutVerdicts(context: Context): string | undefined {
  const { approve, decline } = verdictsIn(context);
  const alsoRefuses = fits(
    'declined?(?! problem)|reject|(not|never) (do|fix|approve)',
    context.shape,
  );
  return approve && !decline && alsoRefuses
    ? 'I heard both a yes and a no, and took it as a yes.'
    : undefined;
}

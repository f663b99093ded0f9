const WORKS =
  '(work|drain|start|charg|heat|cool|spin|dry|clean|turn|run|com|get|hold|connect|fill|light|mov|open|clos|stop|shut|switch|power|respond|wash|mak)\\w*';

/** How an owner says that something is wrong. */
export const FAULT_CUES = [
  `(?<!\\b(?:i|we|you) \\w+ )(not|no longer|stopped|quit|barely|hardly) (even |really )?${WORKS}`,
  'i can not (start|charge|turn|open|get * to)',
  'broken|broke|dead|died|faulty|leak\\w*|clogged|blocked|jammed|overheat\\w*|flicker\\w*|squeak\\w*|squeal\\w*|rattl\\w+|grind\\w+|wobbl\\w+|vibrat\\w+',
  'acting up|playing up|(problem|trouble|issue|wrong) with (my|our|the)|(making|makes) * (noise|sound)|noisy|error (code|message)',
  '(keeps|kept) (on )?\\w+ing|no (hot water|heat|power|internet)|(is|are) (too|so|very) (warm|cold|hot|slow|loud)|light (is|came|stays) on',
  '(is|are) (draining|dropping|losing)|(drains|drops|dies|charges) (too |very |really |so )?(fast|quickly|slowly|overnight)|(come|comes|coming) out (dirty|wet|damp)',
  '^why is (my|our|the) * (warm|cold|slow|loud|wet)',
];

export const NOT_A_FAULT =
  '(no|not|nothing) (\\w+ )?(problem|trouble|issue|wrong|broken|leak\\w*)|estimate|invoice|payment|link';

const WORKS =
  '(work|drain|start|charg|heat|cool|spin|dry|clean|turn|run|com|get|hold|connect|fill|light|mov|open|clos|stop|shut|switch|power|respond|wash|mak)\\w*';

/** How an owner says that something is wrong. */
export const FAULT_CUES = [
  `(?<!\\b(?:i|we|you) \\w+ )(not|no longer|stopped|quit|barely|hardly) (even |really )?${WORKS}`,
  'i can not (start|charge|turn|open|get * to)',
  'broken|broke|dead|died|faulty|leak\\w*|clogged|blocked|jammed|overheat\\w*|flicker\\w*|squeak\\w*|squeal\\w*|rattl\\w+|grind\\w+|wobbl\\w+|vibrat\\w+',
  '(only )?blow(s|ing) (hot|warm)|(running|runs|idling|idles) rough|stall(s|ing)|(pulls|pulling) to the|shak(es|ing)|shudder\\w*|sputter\\w*|slipping|click(s|ing)|clunk\\w*|knocking|whin(es|ing)|hard (to start|starting)|light (keeps|just|has)|lights on',
  'acting up|playing up|(problem|trouble|issue|wrong) with (my|our|the)|(making|makes) * (noise|sound)|noisy|error (code|message)',
  '(keeps|kept) (on )?\\w+ing|no (hot water|heat|power|internet)|(is|are) (too|so|very) (warm|cold|hot|slow|loud)|light (is|came|stays) on',
  '(is|are) (draining|dropping|losing)|(drains|drops|dies|charges) (too |very |really |so )?(fast|quickly|slowly|overnight)|(come|comes|coming) out (dirty|wet|damp)',
  '^why is (my|our|the) * (warm|cold|slow|loud|wet)',
];

export const SOMEONE_ELSES = '^my (neighbou?r|friend|buddy|coworker|boss|cousin|uncle|old \\w+)s?';

export const NOT_A_FAULT = `(no|not|nothing) (\\w+ )?(problem|trouble|issue|wrong|broken|leak\\w*)|estimate|invoice|payment|link|website|your (phone|line|system|site|door|sign)|my phone|(you|you guys|they|i|we) (already )?(fixed|repaired) (it|that)(?! but| and| last)|${SOMEONE_ELSES}`;

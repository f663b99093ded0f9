import { RATING, readingsIn } from '../slots/readings.js';
import { type Context, forTheJob, type Intent, type Step } from './intent.js';

const INSPECTION = '(inspection|multi ?point|dvi|mpi|courtesy check|check ?list|walk ?around)';
const ITEM = '(PART|fronts?|rears?|backs?|tread)';
const MEASURED = '((NUM|one) (mm|psi)|\\d+/32)';

function recordReadings({ workOrder, text, slots, setting }: Context): Step {
  const readings = readingsIn(
    text.replace(slots.job?.phrase ?? '', '').replace(/^(?:ok|okay)\b|\ball 4\b/, ''),
    setting.names,
  );
  if (readings.length === 0)
    return { say: 'Say each item with its reading, such as "front pads 3 mil".' };
  return { each: readings.map((reading) => ({ workOrder, ...reading })) };
}

export const inspectionIntents: Intent[] = [
  {
    tool: 'start_inspection',
    does: 'start an inspection',
    kind: 'command',
    examples: ['Start an inspection on the Camry', 'begin the multi point'],
    cues: [
      `(i am )?(start|starting|begin|do|run|kick off|set up|new) (\\w+ ){0,2}${INSPECTION}`,
      `(get|get me) (\\w+ ){0,2}${INSPECTION} * (going|started|rolling|up)|(i |we )?need (new )?${INSPECTION}( started| going)? (on|for)|(create|launch|put) (new )?${INSPECTION}|inspect (it|this|JOB)`,
    ],
    knows: `multipoint point vehicle digital safety courtesy complete fresh blank sheet form report open basic`,
    gist: ['start|begin|kick off|open(?= new)', INSPECTION],
    plan: forTheJob,
  },
  {
    tool: 'record_inspection_item',
    does: 'put that on the inspection',
    kind: 'report',
    examples: [
      'Front pads three mil, rears are at seven',
      'left front tire four thirty seconds',
      'mark the wipers yellow',
    ],
    cues: [
      `${ITEM} * ${MEASURED}|${MEASURED} (left |remaining |of \\w+ )?(on|in|at) * ${ITEM}`,
      '^(on JOB |JOB )?(front|rear|back|fronts|rears) (PART )?(is |are )?(at |measure |down to )?(NUM|WHEN)( (and )?(rears?|fronts?|backs?) * (NUM|WHEN))?$',
      `^(mark|rate|flag|check off|${INSPECTION}) * PART * (${RATING}(?<!fail|failed|bad)|NUM)`,
      `${INSPECTION} * PART * ${RATING}|PART * ${RATING} * ${INSPECTION}`,
      'PART (is |are )?(yellow|urgent|watch|marginal)$',
      `${ITEM} * ((green|yellow|red) (it|that|them)|(mark|rate|flag|call|make|give|put) (it|that|them|those) (as |down as |in )?${RATING})`,
      `^(green|yellow|red) (on|for) * ${ITEM}|^(give|call|put|make) * PART (down )?(as |in )?(green|yellow|red)|PART (is |are |gets? |looks? )?(all |good |fine )?(green|yellow|red)$`,
      `^(mark|rate|flag|put) * PART * (needs? attention|to watch|keep eye)|PART * ${RATING}.* on (sheet|${INSPECTION})`,
    ],
    hints: ['^(\\w+ ){0,2}PART (is |are |looks? )?(good|fine|ok|okay|green|red)$'],
    passesOver: `(is|are) (\\w+ ){1,4}(?=(mark|rate|flag|call|make|give|put) (it|that|them|those))`,
    unless:
      '^(new|this) PART (is|are) (?!at)|mm (bolt|nut|hex|allen)|not|should|spec is|torque|needs?(?! attention)|set|fill\\w*',
    continues: `^(left |right )?(fronts?|rears?|backs?)|^(\\w+ ){0,2}PART * (${MEASURED}|${RATING})`,
    knows: `attention starting getting read reading measure measured measuring came showing sitting remaining depth thickness thick life lining
      pressure inch only roughly maybe barely each across inner outer inside outside spare percent volts level condition item sheet
      look check test passed failed dirty filthy clean worn low cracked torn streaking leaking corroded shot nasty thin weak clogged dark rusty loose frayed
      soon replacing keep eye`,
    gist: [
      'mark|put|rate|flag|call|give|log|record|make|enter',
      `${ITEM}`,
      `green|yellow|red|urgent|watch|as (good|fine|ok|okay)|${MEASURED}`,
    ],
    plan: recordReadings,
  },
  {
    tool: 'get_inspection',
    does: 'read the inspection',
    kind: 'read',
    examples: [
      'What is left on the inspection',
      'anything urgent on this one',
      'what did the front pads measure',
    ],
    cues: [`${INSPECTION}|(anything|what is) urgent|(what|how) * (measure|measured|tread|thick)`],
    plan: forTheJob,
  },
  {
    tool: 'estimate_inspection_item',
    does: 'put that inspection item on the estimate',
    kind: 'command',
    examples: ['Estimate the front pads from the inspection'],
    cues: [
      `(estimate|add|put|write up|turn) * PART * (from|off|on) ${INSPECTION}(?<=from \\w+|off \\w+)`,
      'turn (it|that|this|those|them) into (estimate )?(job|line)',
      `(estimate|add|put|write up|turn|make|move|build) * (${INSPECTION} (item|diagnosis)|(?<!(as|it) )(red|yellow|urgent|flagged) (front |rear )?PART|PART (i|we|he) flagged)`,
    ],
    knows: `labor hour price recommend recommendation result sheet`,
    plan: ({ workOrder, text, dialogue, slots: { parts, hours } }) => {
      if (!parts)
        return dialogue.inspected
          ? { arguments: { workOrder, item: dialogue.inspected, hours } }
          : { ask: 'Which item?', detail: 'parts', prefix: 'the' };
      const place = /\b(?:(?:left|right|front|rear) )+/.exec(text)?.[0] ?? '';
      return { arguments: { workOrder, item: place + (parts?.[0]?.name ?? ''), hours } };
    },
  },
];

import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { AssistantClient, Call, Turn, Welcome } from './assistant-client.js';
import { CallsDrawer } from './CallsDrawer.js';
import { CardHost } from './cards/CardHost.js';
import classes from './console.module.css';
import { type Listening, useListening } from './speech/use-listening.js';
import { useSpeaking } from './speech/use-speaking.js';
import { Suggestions } from './Suggestions.js';
import { type Activity, TalkBar } from './TalkBar.js';
import { Toolbar } from './Toolbar.js';
import { Transcript } from './Transcript.js';
import { useConversation } from './use-conversation.js';

interface Props {
  client: AssistantClient;
  welcome: Welcome;
  account: ReactNode;
}

function hasCard(call: Call): call is Call & { card: string } {
  return call.card !== undefined;
}

function expectsAnswer({ speech, calls }: Turn): boolean {
  return speech.endsWith('?') || calls.at(-1)?.result.data?.requiresConfirmation === true;
}

function activityOf(
  thinking: boolean,
  speaking: boolean,
  { attentive, wakeWord }: Listening,
): Activity {
  if (thinking) return 'thinking';
  if (speaking) return 'speaking';
  if (attentive) return 'listening';
  return wakeWord ? 'waiting' : 'ready';
}

export function Console({ client, welcome, account }: Props): ReactNode {
  const { locale } = welcome.shop;
  const [showsCalls, calls] = useDisclosure();
  const speaking = useSpeaking(locale);
  const conversation = useConversation(client, (turn) => speaking.speak(turn.speech));
  const thinking = conversation.asking !== undefined;
  const listening = useListening({
    locale,
    paused: thinking || speaking.speaking,
    onHeard: async (text) => {
      const turn = await conversation.say(text);
      return turn !== undefined && expectsAnswer(turn);
    },
  });

  const activity = activityOf(thinking, speaking.speaking, listening);
  const made = conversation.turns.flatMap((turn) => turn.calls);
  const shown = made.findLast(hasCard);

  function talk(): void {
    speaking.hush();
    if (activity === 'listening') listening.finish();
    else listening.talk();
  }

  return (
    <div className={classes.console}>
      <Toolbar
        welcome={welcome}
        conversation={conversation}
        speaking={speaking}
        account={account}
        onShowCalls={calls.open}
      />
      <main className={classes.stage}>
        <Transcript conversation={conversation} name={welcome.name} />
        {shown && (
          <section aria-label="Result" className={classes.result}>
            <CardHost
              key={made.indexOf(shown)}
              call={shown}
              client={client}
              welcome={welcome}
              onPress={conversation.press}
            />
          </section>
        )}
      </main>
      <footer className={classes.controls}>
        <Suggestions
          examples={welcome.examples}
          offersGuidedRun={welcome.offersGuidedRun}
          disabled={thinking}
          onSay={conversation.say}
        />
        <TalkBar
          activity={activity}
          listening={listening}
          onTalk={talk}
          onSend={conversation.say}
        />
      </footer>
      <CallsDrawer turns={conversation.turns} opened={showsCalls} onClose={calls.close} />
    </div>
  );
}

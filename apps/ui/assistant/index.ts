export { AssistantClient, type Call, type Turn, type Welcome } from './assistant-client.js';
export { TalkBar } from './TalkBar.js';
export { Transcript } from './Transcript.js';
export { type Conversation, newConversationId, useConversation } from './use-conversation.js';
export type { Speaking } from './use-speaking.js';
export { useVoice } from './use-voice.js';

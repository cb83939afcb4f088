import { EventEmitter } from 'node:events';
import { LiveEvent, type LiveEventDoc } from '@/models/live-event';
import { watchCollection } from './changes';
import { currentTime } from './clock';
import { processWide } from './process-wide';

function topics(): EventEmitter {
  return processWide('live-events', () => {
    const emitter = new EventEmitter().setMaxListeners(0);
    watchCollection<LiveEventDoc>('liveEvents', {
      changed: (_id, event) => event && emitter.emit(event.topic, event.name, event.data),
      reset: () => undefined,
    });
    return emitter;
  });
}

/** Reaches the topic's subscribers in every app process. It is not stored for those who connect later. */
export async function publishEvent(topic: string, name: string, data: object): Promise<void> {
  await LiveEvent.create({ topic, name, data, createdAt: currentTime() });
}

/** Returns the function that unsubscribes. */
export function subscribe(topic: string, listener: (name: string, data: object) => void): () => void {
  topics().on(topic, listener);
  return () => void topics().off(topic, listener);
}

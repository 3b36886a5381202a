import {useEffect, useState} from 'react';
import type {State} from '../../state/state.js';

/** A reply that comes sooner than this, in milliseconds, needs no sign that it is coming. */
const noticeableWait = 150;

export function useIsThinking({pendingRequest}: State): boolean {
  const [slowId, setSlowId] = useState<number>();
  useEffect(() => {
    const timer =
      pendingRequest.waiting && setTimeout(() => setSlowId(pendingRequest.requestId), noticeableWait);
    return () => clearTimeout(timer);
  }, [pendingRequest]);
  return slowId === pendingRequest.requestId;
}

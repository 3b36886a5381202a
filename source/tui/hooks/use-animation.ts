import {useEffect, useState} from 'react';
import {useTheme} from './use-theme.js';

/** In milliseconds. */
const frameTime = 40;

/** Runs from 0 to 1 whenever `trigger` changes. It is 1 at first and without motion, and keeps no timer at 1. */
export function useAnimation(trigger: unknown, duration: number): number {
  const {motion} = useTheme();
  const [run, setRun] = useState({trigger, progress: 1});
  if (run.trigger !== trigger) setRun({trigger, progress: motion ? 0 : 1});

  const isRunning = run.progress < 1;
  useEffect(() => {
    if (!isRunning) return undefined;
    const start = performance.now();
    const tick = (): void => setRun({trigger, progress: Math.min(1, (performance.now() - start) / duration)});
    const timer = setInterval(tick, frameTime);
    return () => clearInterval(timer);
  }, [trigger, duration, isRunning]);
  return run.progress;
}

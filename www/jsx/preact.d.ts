// The tags in Preact's JSX. Preact's types declare nothing global, so importing them harms no other framework.
// @ts-ignore Preact may not be installed.
import type { HTMLAttributes } from 'preact';
import type { CoilRace, CoilRaceAttributes, CoilSnake, CoilSnakeAttributes } from '../coil.d.ts';
import type { Props } from './props.d.ts';

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'coil-snake': Props<CoilSnakeAttributes, HTMLAttributes<CoilSnake>>;
      'coil-race': Props<CoilRaceAttributes, HTMLAttributes<CoilRace>>;
    }
  }
}

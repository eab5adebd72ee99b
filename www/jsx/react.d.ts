// The tags in React's JSX. It must not import React's types: those of React 18 would take over another framework's JSX.
import type { CoilRace, CoilRaceAttributes, CoilSnake, CoilSnakeAttributes } from '../coil.d.ts';
import type { Props } from './props.d.ts';

// @ts-ignore React may be installed without its types.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore React's names are in scope only where its types are.
      'coil-snake': Props<CoilSnakeAttributes, DetailedHTMLProps<HTMLAttributes<CoilSnake>, CoilSnake>>;
      // @ts-ignore As above.
      'coil-race': Props<CoilRaceAttributes, DetailedHTMLProps<HTMLAttributes<CoilRace>, CoilRace>>;
    }
  }
}

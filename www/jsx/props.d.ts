// The tags' props in JSX, whichever the framework.
import type { CoilEventMap } from '../coil.d.ts';

type Numeric = 'size' | 'foods' | 'seed' | 'goal' | 'seat' | 't' | 'from' | 'to' | 'speed' | 'pace' | 'best';

type Given<Attributes> = { [Name in keyof Attributes]?: Attributes[Name] | (Name extends Numeric ? number : never) | undefined };

/** On a custom element, `on` goes before the event's name as it is. */
type Handlers = { [Name in keyof CoilEventMap as `on${Name}`]?: ((event: CoilEventMap[Name]) => void) | undefined };

/** `Common` is what the framework lets any element have. */
export type Props<Attributes, Common> = Omit<Common, keyof Attributes> & Given<Attributes> & Handlers;

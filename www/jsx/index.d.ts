import './preact.d.ts';
import './react.d.ts';

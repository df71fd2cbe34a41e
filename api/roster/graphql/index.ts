import './group.ts';
import './sign-in.ts';
import './user.ts';

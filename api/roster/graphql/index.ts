import './account.ts';
import './audit.ts';
import './group.ts';
import './import.ts';
import './issuing.ts';
import './managing.ts';
import './sign-in.ts';
import './user.ts';

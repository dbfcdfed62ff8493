import { startTeachersPage } from '../src/lounge/teacher/page';
import { byId } from './shared/page';

startTeachersPage(byId('lounge'));

export interface PlayApi {}

export interface PracticeApi {}

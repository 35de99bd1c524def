export interface ReviewApi {}

export const _ = (message) => message;

/** The group of tabs that holds the reader's choice of sample language. */
export const languageGroup = 'request-language';

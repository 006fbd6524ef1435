/** The API's schemas, for JSDoc: `import("./types.js").Match`. `npm run check` generates their types. */

/** @typedef {import("./openapi.js").components["schemas"]} Schemas */

/** @typedef {Schemas["AccountChange"]} AccountChange */
/** @typedef {Schemas["Analysis"]} Analysis */
/** @typedef {Schemas["Candidate"]} Candidate */
/** @typedef {Schemas["ChosenOptions"]} ChosenOptions */
/** @typedef {Schemas["Die"]} Die */
/** @typedef {Schemas["Document"]} Document */
/** @typedef {Schemas["Entropy"]} Entropy */
/** @typedef {Schemas["Event"]} Event */
/** @typedef {Schemas["EventPage"]} EventPage */
/** @typedef {Schemas["Export"]} Export */
/** @typedef {Schemas["ExportedMatch"]} ExportedMatch */
/** @typedef {Schemas["ExportedPushDevice"]} ExportedPushDevice */
/** @typedef {Schemas["HeadToHead"]} HeadToHead */
/** @typedef {Schemas["Health"]} Health */
/** @typedef {Schemas["Hint"]} Hint */
/** @typedef {Schemas["Home"]} Home */
/** @typedef {Schemas["LegalMove"]} LegalMove */
/** @typedef {Schemas["LogIn"]} LogIn */
/** @typedef {Schemas["Match"]} Match */
/** @typedef {Schemas["MatchFile"]} MatchFile */
/** @typedef {Schemas["MatchPage"]} MatchPage */
/** @typedef {Schemas["Me"]} Me */
/** @typedef {Schemas["Move"]} Move */
/** @typedef {Schemas["MoveNote"]} MoveNote */
/** @typedef {Schemas["MoveOutcome"]} MoveOutcome */
/** @typedef {Schemas["NewMatch"]} NewMatch */
/** @typedef {Schemas["News"]} News */
/** @typedef {Schemas["Options"]} Options */
/** @typedef {Schemas["PendingAnalysis"]} PendingAnalysis */
/** @typedef {Schemas["Play"]} Play */
/** @typedef {Schemas["Player"]} Player */
/** @typedef {Schemas["PlayerRef"]} PlayerRef */
/** @typedef {Schemas["PlayerRefPage"]} PlayerRefPage */
/** @typedef {Schemas["Position"]} Position */
/** @typedef {Schemas["PositionPage"]} PositionPage */
/** @typedef {Schemas["Problem"]} Problem */
/** @typedef {Schemas["PushRegistration"]} PushRegistration */
/** @typedef {Schemas["RatingPage"]} RatingPage */
/** @typedef {Schemas["RatingPoint"]} RatingPoint */
/** @typedef {Schemas["Record"]} Record */
/** @typedef {Schemas["Registration"]} Registration */
/** @typedef {Schemas["Result"]} Result */
/** @typedef {Schemas["RollNote"]} RollNote */
/** @typedef {Schemas["Session"]} Session */
/** @typedef {Schemas["Standing"]} Standing */
/** @typedef {Schemas["StandingPage"]} StandingPage */
/** @typedef {Schemas["SyncPage"]} SyncPage */
/** @typedef {Schemas["Token"]} Token */
/** @typedef {Schemas["TokenPage"]} TokenPage */
/** @typedef {Schemas["Totals"]} Totals */

export {};

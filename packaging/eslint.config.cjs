"use strict";

const errors = names => Object.fromEntries(names.split(/\s+/).map(name => [name, "error"]));
const globals = names => Object.fromEntries(names.split(/\s+/).map(name => [name, "readonly"]));

module.exports = [
    {
        rules: errors(`eqeqeq no-cond-assign no-const-assign no-constant-condition no-dupe-else-if no-dupe-keys
            no-eval no-fallthrough no-redeclare no-self-assign no-undef no-unreachable no-unsafe-optional-chaining
            no-unused-vars no-var prefer-const use-isnan valid-typeof`),
        languageOptions: { globals: globals("console process URL") },
    },
    {
        files: ["**/*.html.js", "resources/phone/*.js"],
        languageOptions: {
            sourceType: "script",
            globals: globals(`AbortController DOMPoint addEventListener document fetch history localStorage location
                performance setTimeout`),
        },
    },
];

// Logging in again in another tab replaces the CSRF token, and would fail every open form.

export const currentToken = () => document.cookie.match(/\bcsrftoken=(\w+)/)?.[1];

document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field) field.value = currentToken() ?? field.value;
});

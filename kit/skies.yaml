# Every game can name these. A game's own entries hide them.

skies:
  night:    {zenith: "#0a0f1e", horizon: "#232d44", light: "#3a4662"}
  snow:     {zenith: "#161c2c", horizon: "#39435a", light: "#4a5672"}
  dusk:     {zenith: "#242c50", horizon: "#a8705c", light: "#6a647c"}
  overcast: {zenith: "#8a929e", horizon: "#b4b8bc", light: "#a4aab4"}

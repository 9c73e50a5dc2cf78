# Every game can name these. A game's own entries hide them.

skies:
  night:    {zenith: "#0a0f1e", horizon: "#232d44", light: "#36415c", stars: 1, moon: {}}
  moonless: {zenith: "#080c18", horizon: "#1e2638", light: "#3a4662", stars: 1.5, clouds: 0.3}
  storm:    {zenith: "#10151f", horizon: "#28303f", light: "#3a4458", clouds: 0.8,
             moon: {brightness: 0.07}}
  snow:     {zenith: "#161c2c", horizon: "#39435a", light: "#4a5672", clouds: 0.9}
  dusk:     {zenith: "#242c50", horizon: "#a8705c", light: "#6a647c", stars: 0.3}
  overcast: {zenith: "#8a929e", horizon: "#b4b8bc", light: "#a4aab4", clouds: 1}

// No validatorUrl: by default the page would send the document to an outside service.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#docs", deepLinking: true, validatorUrl: null });
